package com.pulumi.gcp.compute.kotlin

class BackendServiceArgsBuilder {
    suspend fun protocol(value: String?) {}
    suspend fun loadBalancingScheme(value: String?) {}
}

suspend fun backendService(name: String, block: suspend com.pulumi.kotlin.ResourceBuilder<BackendServiceArgsBuilder>.() -> Unit) {}
