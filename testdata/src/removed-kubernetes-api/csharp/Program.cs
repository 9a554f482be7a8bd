using K8s = Pulumi.Kubernetes;

class Infrastructure
{
    static void Declare() => new K8s.Rbac.V1Beta1.Role("reader", new K8s.Types.Inputs.Rbac.V1Beta1.RoleArgs()); // want "update"
}
