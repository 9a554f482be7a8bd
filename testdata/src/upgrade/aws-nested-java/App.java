import com.pulumi.aws.msk.Cluster;
import com.pulumi.aws.msk.ClusterArgs;
import com.pulumi.aws.msk.inputs.ClusterBrokerNodeGroupInfoArgs;

class App {
    static void declare() {
        new Cluster("events", ClusterArgs.builder()
            .kafkaVersion("3.5.1")
            .numberOfBrokerNodes(3)
            .brokerNodeGroupInfo(ClusterBrokerNodeGroupInfoArgs.builder()
                .instanceType("kafka.m5.large")
                .ebsVolumeSize(100) // for each broker
                .clientSubnets("subnet-1")
                .securityGroups("sg-1")
                .build())
            .build());
        new Disk().ebsVolumeSize(100);
    }

    static class Disk {
        void ebsVolumeSize(int size) {}
    }
}
