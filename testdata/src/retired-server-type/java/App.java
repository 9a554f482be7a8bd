import com.pulumi.Context;
import com.pulumi.hcloud.*;
import java.util.List;
import java.util.Map;

class App {
    static void server(String size, String place) {
        new Server(place, ServerArgs.builder().serverType(size).location(place).build());
    }

    static void declare(Context ctx) {
        new Server("constant", ServerArgs.builder().serverType(Sizes.SMALL).labels(Map.of("was", Sizes.LABEL)).build());
        var builder = ServerArgs.builder();
        builder.serverType(ctx.config().get("size").orElse("cx31")); // want "update"
        new Server("config", builder.build());
        server("cpx11", "ash");
        for (var size : List.of("cx41", "cx23")) { // want "update"
            server(size, "fsn1");
        }
    }
}
