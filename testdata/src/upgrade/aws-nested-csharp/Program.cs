using Aws = Pulumi.Aws;

class Machine
{
    public int CpuCoreCount;
}

class Infrastructure
{
    static void Declare()
    {
        new Aws.Ec2.Instance("both", new()
        {
            CpuCoreCount = 2, // licensed by the core
            Ami = "ami-1",
            CpuThreadsPerCore = 1,
        });
        new Aws.Ec2.Instance("one", new Aws.Ec2.InstanceArgs { CpuCoreCount = 2 });
        new Aws.Ec2.Instance("done", new() { CpuOptions = new Aws.Ec2.Inputs.InstanceCpuOptionsArgs { CoreCount = 2 } });
        var own = new Machine { CpuCoreCount = 2 };

        new Aws.RedShift.Cluster("open", new()
        {
            ClusterIdentifier = "open",
            NodeType = "ra3.large",
            Encrypted = "true",
        });
        new Aws.RedShift.Cluster("closed", new() { ClusterIdentifier = "closed", NodeType = "ra3.large", Encrypted = "true", PubliclyAccessible = false });
    }
}
