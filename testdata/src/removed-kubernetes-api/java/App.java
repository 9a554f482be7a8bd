import com.pulumi.kubernetes.batch.v1beta1.CronJob;
import com.pulumi.kubernetes.batch.v1beta1.CronJobArgs;
import com.pulumi.kubernetes.batch.v1beta1.inputs.CronJobSpecArgs;

class App {
    static void declare() {
        new CronJob("nightly", CronJobArgs.builder().spec(CronJobSpecArgs.builder().schedule("@daily").build()).build()); // want "update"
    }
}
