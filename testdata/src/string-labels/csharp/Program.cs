using Pulumi;
using HCloud = Pulumi.HCloud;

class Infrastructure
{
    static InputMap<object> Common(string role) => new InputMap<object> { { "role", role }, { "shard", 1 } }; // want "safe" "safe" "safe"

    static void Declare()
    {
        var settings = new InputMap<object> { { "size", 3 } };
        new HCloud.Firewall("helper", new() { Labels = Common("web") });
        new HCloud.Firewall("inline", new() { Labels = { ["public"] = true } }); // want "safe"
    }
}
