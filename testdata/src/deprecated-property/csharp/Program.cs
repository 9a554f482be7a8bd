using HCloud = Pulumi.HCloud;

class Infrastructure
{
    static void Declare()
    {
        new HCloud.Server("literal", new() { Datacenter = "fsn1-dc14" }); // want "safe"
        new HCloud.Server("equal", new() { Location = "nbg1", Datacenter = "nbg1-dc3" }); // want "safe"
    }
}
