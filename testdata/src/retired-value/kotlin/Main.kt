import com.pulumi.aws.ec2.kotlin.Ec2Functions
import com.pulumi.aws.lambda.kotlin.enums.Runtime
import com.pulumi.aws.lambda.kotlin.function
import com.pulumi.aws.rds.kotlin.instance
import com.pulumi.gcp.compute.kotlin.instanceTemplate
import com.pulumi.kotlin.Pulumi

fun main() {
    Pulumi.run { ctx ->
        function("a") {
            args {
                runtime(Runtime.NodeJS14dX) // want "error: .*nodejs14.x"
            }
        }
        instance("b") {
            args {
                engine("postgres")
                engineVersion("11") // want "warning: .*lost standard support on 2024-02-29, and is due to be refused from 2027-03-31"
            }
        }
        instanceTemplate("c") {
            args {
                disks {
                    sourceImage("debian-cloud/debian-9") // want "error"
                }
            }
        }
        Ec2Functions.getAmi {
            owners("amazon")
            filters({
                name("name")
                values("amzn2-ami-hvm-*") // want "warning"
            }, {
                name("tag:From")
                values("amzn-ami-*")
            })
        }
    }
}
