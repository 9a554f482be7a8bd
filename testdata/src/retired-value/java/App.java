package shop;

import com.pulumi.Pulumi;
import com.pulumi.aws.ec2.Ec2Functions;
import com.pulumi.aws.ec2.inputs.GetAmiArgs;
import com.pulumi.aws.ec2.inputs.GetAmiFilterArgs;
import com.pulumi.aws.lambda.Function;
import com.pulumi.aws.lambda.FunctionArgs;
import com.pulumi.aws.lambda.enums.Runtime;
import com.pulumi.awsnative.eks.Cluster;
import com.pulumi.awsnative.eks.ClusterArgs;
import com.pulumi.azurenative.containerservice.ManagedCluster;
import com.pulumi.azurenative.containerservice.ManagedClusterArgs;
import com.pulumi.azurenative.containerservice.enums.KubernetesSupportPlan;
import java.util.List;

public class App {
    private static final String KUBERNETES = "1.28"; // want "error: EKS"

    public static void main(String[] args) {
        Pulumi.run(ctx -> {
            new Function("a", FunctionArgs.builder().runtime(Runtime.Java8).build()); // want "error: .*java8"
            new Function("b", FunctionArgs.builder().runtime(Runtime.Python3d8.getValue()).build()); // want "warning: .*python3.8"
            new Cluster("c", ClusterArgs.builder().version(KUBERNETES).build());
            new ManagedCluster("d", ManagedClusterArgs.builder()
                .kubernetesVersion("1.33")
                .supportPlan(KubernetesSupportPlan.AKSLongTermSupport)
                .build());
            Ec2Functions.getAmi(GetAmiArgs.builder()
                .owners("amazon")
                .filters(GetAmiFilterArgs.builder().name("name").values("amzn-ami-hvm-*").build()) // want "error"
                .build());
            Ec2Functions.getAmi(GetAmiArgs.builder()
                .owners("self")
                .filters(GetAmiFilterArgs.builder().name("name").values("amzn-ami-hvm-*").build())
                .build());
            Ec2Functions.getAmi(GetAmiArgs.builder()
                .filters(
                    GetAmiFilterArgs.builder().name("tag:From").values("amzn-ami-hvm-*").build(),
                    GetAmiFilterArgs.builder().name("name").values(List.of("amzn2-ami-hvm-*")).build()) // want "warning"
                .build());
        });
    }
}
