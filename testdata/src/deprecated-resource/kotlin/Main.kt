import com.pulumi.aws.s3.kotlin.bucketV2

suspend fun declare() = bucketV2("logs") { // want "update"
    args {
        tags("role" to "logs")
    }
}
