import com.pulumi.azurenative.hybridcontainerservice.kotlin.inputs.LinuxProfilePropertiesArgs
import com.pulumi.azurenative.hybridcontainerservice.kotlin.inputs.LinuxProfilePropertiesPublicKeysArgs
import com.pulumi.azurenative.hybridcontainerservice.kotlin.inputs.LinuxProfilePropertiesSshArgs
import com.pulumi.azurenative.hybridcontainerservice.kotlin.provisionedCluster
import com.pulumi.core.Output

val outside = LinuxProfilePropertiesArgs(adminUsername = Output.of("ops"))

suspend fun declare(key: Output<String>, maybe: Output<String>?, adminUsername: String) {
    provisionedCluster("nested") {
        args {
            properties {
                linuxProfile(
                    LinuxProfilePropertiesArgs( // want "safe"
                        // who logs in
                        adminUsername = Output.of("ops"),
                        ssh = Output.of(LinuxProfilePropertiesSshArgs(
                            publicKeys = Output.of(listOf(
                                LinuxProfilePropertiesPublicKeysArgs(keyData = key), // the team's
                                LinuxProfilePropertiesPublicKeysArgs(keyData = Output.of("ssh-ed25519 AAAA")),
                            )),
                        )),
                    ),
                )
                controlPlane { linuxProfile(LinuxProfilePropertiesArgs(adminUsername = key, ssh = null)) } // want "safe"
            }
        }
    }
    provisionedCluster("unproven") {
        args {
            properties {
                linuxProfile(outside)
                linuxProfile(LinuxProfilePropertiesArgs(adminUsername = maybe)) // want "unsafe.*may be null"
                linuxProfile(LinuxProfilePropertiesArgs(adminUsername = Output.of(adminUsername))) // want "unsafe.*shadow"
            }
        }
    }
}
