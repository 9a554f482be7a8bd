import com.pulumi.aws.redshift.Cluster;
import com.pulumi.aws.redshift.ClusterArgs;

class App {
    static void declare() {
        new Cluster("warehouse", ClusterArgs.builder()
            .clusterIdentifier("warehouse")
            .nodeType("ra3.large")
            .encrypted("true")
            .build());
    }
}
