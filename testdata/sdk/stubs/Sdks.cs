namespace Pulumi
{
    public class InputMap<T> : System.Collections.Generic.Dictionary<string, T> { }
    public class InputList<T> : System.Collections.Generic.List<T> { }
    public class Config { public string Get(string key) => null; }
}

namespace Pulumi.HCloud
{
    public class ServerArgs { public string ServerType, Location; }
    public class Server { public Server(string name, ServerArgs args) { } }
    public class FirewallArgs { public InputMap<string> Labels = new(); }
    public class Firewall { public Firewall(string name, FirewallArgs args) { } }
}

namespace Pulumi.Aws
{
    public class ProviderArgs { public InputList<Inputs.ProviderAssumeRoleArgs> AssumeRoles = new(); }
    public class Provider { public Provider(string name, ProviderArgs args) { } }
    namespace Inputs { public class ProviderAssumeRoleArgs { public string RoleArn; } }
    namespace Ec2
    {
        public class InstanceArgs { public string Ami; public Inputs.InstanceCpuOptionsArgs CpuOptions; }
        public class Instance { public Instance(string name, InstanceArgs args) { } }
        namespace Inputs { public class InstanceCpuOptionsArgs { public int CoreCount, ThreadsPerCore; } }
    }
    namespace RedShift
    {
        public class ClusterArgs { public string ClusterIdentifier, NodeType, Encrypted; public bool PubliclyAccessible; }
        public class Cluster { public Cluster(string name, ClusterArgs args) { } }
    }
    namespace S3
    {
        public class BucketArgs { public bool ForceDestroy; }
        public class Bucket { public Bucket(string name, BucketArgs args) { } }
    }
}

namespace Pulumi.Kubernetes
{
    namespace Rbac.V1 { public class Role { public Role(string name, Types.Inputs.Rbac.V1.RoleArgs args) { } } }
    namespace Types.Inputs.Rbac.V1 { public class RoleArgs { } }
}
