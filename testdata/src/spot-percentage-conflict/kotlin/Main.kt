import com.pulumi.spotinst.aws.kotlin.ocean
import com.pulumi.spotinst.aws.kotlin.oceanLaunchSpec

suspend fun declare() {
    val shared = ocean("shared") { args { spotPercentage(80) } }
    oceanLaunchSpec("gpu") {
        args {
            oceanId(shared.id)
            strategies({ spotPercentage(0) }) // want "both"
        }
    }
}
