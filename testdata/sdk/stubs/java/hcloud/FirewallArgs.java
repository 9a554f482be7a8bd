package com.pulumi.hcloud;

public class FirewallArgs {
    public static Builder builder() { return new Builder(); }

    public static class Builder {
        public Builder labels(java.util.Map<String, String> value) { return this; }
        public FirewallArgs build() { return new FirewallArgs(); }
    }
}
