import com.pulumi.aws.s3.BucketV2;
import com.pulumi.aws.s3.BucketV2Args;

class App {
    static BucketV2 declare() {
        return new BucketV2("logs", BucketV2Args.builder().forceDestroy(true).build()); // want "update"
    }
}
