package com.pulumi.aws.redshift;

public class Cluster {
    public Cluster(String name, ClusterArgs args) {}
}
