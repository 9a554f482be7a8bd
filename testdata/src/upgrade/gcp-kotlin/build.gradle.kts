dependencies { implementation("org.virtuslab:pulumi-gcp-kotlin:8.11.0.0") } // want "older gcp.*by hand"
