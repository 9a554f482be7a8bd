dependencies {
    implementation("com.pulumi:aws:7.51.1")
}
