// The setters' overloads follow those that the pulumi-kotlin generator writes.
package com.pulumi.azurenative.hybridcontainerservice.kotlin.inputs

import com.pulumi.core.Output

data class LinuxProfilePropertiesArgs(val adminUsername: Output<String>? = null)

class PublicKeysBuilder {
    suspend fun keyData(value: Output<String>) {}
    suspend fun keyData(value: String?) {}
}

class SshBuilder {
    suspend fun publicKeys(vararg blocks: suspend PublicKeysBuilder.() -> Unit) {}
    suspend fun publicKeys(block: suspend PublicKeysBuilder.() -> Unit) {}
}

class LinuxProfileBuilder {
    suspend fun adminUsername(value: Output<String>) {}
    suspend fun adminUsername(value: String?) {}
    suspend fun ssh(block: suspend SshBuilder.() -> Unit) {}
}

class ProfileOwner {
    suspend fun count(value: Int?) {}
    suspend fun controlPlane(block: suspend ProfileOwner.() -> Unit) {}
    suspend fun linuxProfile(value: LinuxProfilePropertiesArgs?) {}
    suspend fun linuxProfile(value: Output<LinuxProfilePropertiesArgs>) {}
    suspend fun linuxProfile(block: suspend LinuxProfileBuilder.() -> Unit) {}
}
