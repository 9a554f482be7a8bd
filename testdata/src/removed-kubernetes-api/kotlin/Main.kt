import com.pulumi.kubernetes.batch.v1beta1.CronJob

fun declare() = CronJob("nightly") // want "update"
