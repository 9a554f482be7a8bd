package com.pulumi.hcloud;

public class Firewall {
    public Firewall(String name, FirewallArgs args) {}
}
