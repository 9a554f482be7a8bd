using Pulumi;
using Pulumi.AwsNative.Lambda;
using Pulumi.AzureNative.ContainerService.V20230301;
using AwsNative = Pulumi.AwsNative;

return await Deployment.RunAsync(() =>
{
    new Function("a", new FunctionArgs { Runtime = "nodejs14.x" }); // want "error: Lambda"
    new AwsNative.Eks.Cluster("b", new() { Version = "1.27" }); // want "error: EKS"
    new ManagedCluster("c", new ManagedClusterArgs { KubernetesVersion = "1.27" }); // want "error: AKS"
    AwsNative.Eks.Cluster.Get("d", "id", new() { Version = "1.27" });
});
