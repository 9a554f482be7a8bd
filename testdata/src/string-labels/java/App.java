import com.pulumi.hcloud.Firewall;
import com.pulumi.hcloud.FirewallArgs;
import java.util.HashMap;
import java.util.Map;

class App {
    static final Map<String, Object> SETTINGS = Map.of("size", 3);
    static final Map<String, Object> COMMON = Map.of("role", "web", "shard", 1); // want "safe" "safe"

    static void declare() {
        Map<String, Object> grown = new HashMap<>(COMMON); // want "safe"
        grown.put("public", true); // want "safe"
        new Firewall("web", FirewallArgs.builder().labels(grown).build());
    }
}
