import com.pulumi.aws.s3.Bucket
import com.pulumi.aws.s3.BucketArgs

val settings: Map<String, Any> = mapOf("size" to 3)
val common: Map<String, Any> = mapOf("role" to "web", "shard" to 1) // want "update" "update"

fun declare() = Bucket("web", BucketArgs.builder().tags(common).build())
