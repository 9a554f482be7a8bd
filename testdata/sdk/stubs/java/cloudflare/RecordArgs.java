package com.pulumi.cloudflare;

public class RecordArgs {
    public static Builder builder() { return new Builder(); }

    public static class Builder {
        public Builder zoneId(String value) { return this; }
        public Builder name(String value) { return this; }
        public Builder type(String value) { return this; }
        public Builder content(String value) { return this; }
        public Builder ttl(Double value) { return this; }
        public Builder priority(Double value) { return this; }
        public RecordArgs build() { return new RecordArgs(); }
    }
}
