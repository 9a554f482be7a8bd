import com.pulumi.hcloud.ServerArgs;

class App {
    ServerArgs ignored = ServerArgs.builder().serverType("cx11").build(); // pulumi-migrate: ignore[retired-server-type]
    ServerArgs current = ServerArgs.builder().serverType("cx23").build(); // pulumi-migrate: ignore[retired-server-type] want "finds nothing"
}
