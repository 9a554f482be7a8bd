using Pulumi.Aws.Ec2;

class Imported
{
    static void Declare() => new Instance("imported", new InstanceArgs { CpuThreadsPerCore = 1 });
}
