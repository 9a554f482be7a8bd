package com.pulumi.hcloud;

public class ServerArgs {
    public static Builder builder() { return new Builder(); }

    public static class Builder {
        public Builder serverType(String value) { return this; }
        public Builder location(String value) { return this; }
        public Builder labels(java.util.Map<String, String> value) { return this; }
        public ServerArgs build() { return new ServerArgs(); }
    }
}
