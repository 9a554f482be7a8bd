import com.pulumi.hcloud.Server;
import com.pulumi.hcloud.ServerArgs;

class App {
    static void declare() {
        new Server("literal", ServerArgs.builder().datacenter("fsn1-dc14").build()); // want "safe"
        new Server("equal", ServerArgs.builder()
            .datacenter("nbg1-dc3") // want "safe"
            .location("nbg1")
            .build());
    }
}
