package com.pulumi.hcloud;

public class Server {
    public Server(String name, ServerArgs args) {}
}
