using HCloud = Pulumi.HCloud;

class Infrastructure
{
    static void Declare()
    {
        new HCloud.Server("gone", new() { Image = "debian-10" }); // want "2024-06-30"
        new HCloud.Server("ignored", new() { Image = "debian-10" }, new() { IgnoreChanges = { "image" } });
    }
}
