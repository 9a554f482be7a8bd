package com.pulumi.azurenative.hybridcontainerservice.kotlin

import com.pulumi.azurenative.hybridcontainerservice.kotlin.inputs.ProfileOwner

class ProvisionedClusterArgsBuilder {
    suspend fun resourceGroupName(value: String) {}
    suspend fun properties(block: suspend ProfileOwner.() -> Unit) {}
}

suspend fun provisionedCluster(name: String, block: suspend com.pulumi.kotlin.ResourceBuilder<ProvisionedClusterArgsBuilder>.() -> Unit) {}
