import com.pulumi.kubernetes.yaml.v2.ConfigGroup;
import com.pulumi.kubernetes.yaml.v2.ConfigGroupArgs;

public class App {
    static void create() {
        new ConfigGroup("job", ConfigGroupArgs.builder().files("job.yaml").build());
    }
}
