package com.pulumi.kotlin

object Pulumi {
    fun run(block: suspend (Any) -> Unit) {}
}

class ResourceBuilder<Args> {
    suspend fun args(block: suspend Args.() -> Unit) {}
}
