using SpotInst = Pulumi.SpotInst;

var ocean = new SpotInst.Aws.Ocean("shared", new() { SpotPercentage = 80 });
new SpotInst.Aws.OceanLaunchSpec("gpu", new()
{
    OceanId = ocean.Id,
    Strategies = new[] { new SpotInst.Aws.Inputs.OceanLaunchSpecStrategyArgs { SpotPercentage = 0 } }, // want "both"
});
