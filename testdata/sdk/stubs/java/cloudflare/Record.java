package com.pulumi.cloudflare;

public class Record {
    public Record(String name, RecordArgs args) {}
}
