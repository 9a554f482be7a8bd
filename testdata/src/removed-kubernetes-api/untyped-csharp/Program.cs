using Pulumi;
using Pulumi.Kubernetes.Yaml;

return await Deployment.RunAsync(() =>
{
    new ConfigFile("job", new ConfigFileArgs { File = "job.yaml" });
});
