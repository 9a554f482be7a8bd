using Pulumi;
using Pulumi.Aws.Ec2;
using Pulumi.Aws.Ec2.Inputs;
using Pulumi.Aws.Lambda;
using Aws = Pulumi.Aws;
using AzureNative = Pulumi.AzureNative;
using Gcp = Pulumi.Gcp;

return await Deployment.RunAsync(() =>
{
    var config = new Config();
    new Function("a", new FunctionArgs { Runtime = Runtime.DotnetCore3d1 }); // want "error: .*dotnetcore3.1.*dotnet10"
    new Aws.Lambda.Function("b", new() { Runtime = Aws.Lambda.Runtime.Dotnet6.ToString() }); // want "warning: .*dotnet6"
    new Aws.Rds.Instance("c", new() { Engine = "mysql", EngineVersion = config.Get("mysql") ?? "8.0" }); // want "warning: .*8.4"
    GetAmi.Invoke(new()
    {
        Owners = { "amazon" },
        Filters = new[] { new GetAmiFilterInputArgs { Name = "name", Values = new[] { $"amzn2-ami-hvm-*-{config.Require("a")}" } } }, // want "Linux 2"
    });
    new AzureNative.Web.WebApp("d", new()
    {
        Kind = "FunctionApp",
        SiteConfig = new AzureNative.Web.Inputs.SiteConfigArgs
        {
            AppSettings =
            {
                new AzureNative.Web.Inputs.NameValuePairArgs { Name = "WEBSITE_NODE_DEFAULT_VERSION", Value = "~18" }, // want "Node.js 18"
                new AzureNative.Web.Inputs.NameValuePairArgs { Name = "OTHER", Value = "~3" },
            },
        },
    });
    new AzureNative.Cdn.Profile("e", new() { Sku = new AzureNative.Cdn.Inputs.SkuArgs { Name = AzureNative.Cdn.SkuName.Standard_Akamai } }); // want "error"
    new Gcp.CloudFunctions.Function("f", new() { Runtime = "dotnet6" }); // want "error: Cloud Functions"
});
