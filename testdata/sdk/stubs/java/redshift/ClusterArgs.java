package com.pulumi.aws.redshift;

public class ClusterArgs {
    public static Builder builder() { return new Builder(); }

    public static class Builder {
        public Builder clusterIdentifier(String value) { return this; }
        public Builder nodeType(String value) { return this; }
        public Builder encrypted(String value) { return this; }
        public Builder publiclyAccessible(Boolean value) { return this; }
        public ClusterArgs build() { return new ClusterArgs(); }
    }
}
