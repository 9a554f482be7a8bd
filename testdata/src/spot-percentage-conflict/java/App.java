import com.pulumi.spotinst.aws.*;
import com.pulumi.spotinst.aws.inputs.OceanLaunchSpecStrategyArgs;

class App {
    static void declare() {
        var ocean = new Ocean("shared", OceanArgs.builder().spotPercentage(80).build());
        new OceanLaunchSpec("gpu", OceanLaunchSpecArgs.builder()
            .oceanId(ocean.id())
            .strategies(OceanLaunchSpecStrategyArgs.builder().spotPercentage(0).build()) // want "both"
            .build());
    }
}
