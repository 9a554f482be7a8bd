package com.pulumi.aws.s3.kotlin

class BucketArgsBuilder {
    fun tags(vararg values: Pair<String, String>) {}
}

suspend fun bucket(name: String, block: suspend com.pulumi.kotlin.ResourceBuilder<BucketArgsBuilder>.() -> Unit) {}
