import com.pulumi.gcp.compute.kotlin.backendService

suspend fun declare() = backendService("web") {
    args {
        protocol("HTTP")
    }
}
