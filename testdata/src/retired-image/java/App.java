import com.pulumi.hcloud.Server;
import com.pulumi.hcloud.ServerArgs;
import com.pulumi.resources.CustomResourceOptions;

class App {
    static void declare() {
        new Server("gone", ServerArgs.builder().image("debian-10").build()); // want "2024-06-30"
        new Server("ignored", ServerArgs.builder().image("debian-10").build(), CustomResourceOptions.builder().ignoreChanges("image").build());
    }
}
