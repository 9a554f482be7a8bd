import com.pulumi.cloudflare.Record;
import com.pulumi.cloudflare.RecordArgs;

class App {
    static void declare() {
        new Record("unset", RecordArgs.builder()
            .zoneId("zone")
            .name("www")
            .type("A")
            .value("192.0.2.1")
            .build());
        new Record("whole", RecordArgs.builder().zoneId("zone").name("@").type("MX").ttl(300).priority(10).build());
    }
}
