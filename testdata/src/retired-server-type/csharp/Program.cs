using Pulumi;
using Pulumi.HCloud;

namespace Shop;

static class Sizes
{
    public const string Small = "cx11"; // want "update"
}

class NodeOptions
{
    public string Size { get; set; } = "cx21"; // want "update"
}

class Infrastructure
{
    static Server Node(string place, string size) => new Server(place, new() { ServerType = size, Location = place });

    static void Declare()
    {
        new Server("cx11", new ServerArgs { ServerType = Sizes.Small });
        ServerArgs args = new() { ServerType = new Config().Get("size") ?? "cx31" }; // want "update"
        new Server("config", args);
        Node("ash", "cpx11");
        Node("fsn1", new NodeOptions().Size);
    }
}
