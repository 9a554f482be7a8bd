import com.pulumi.kubernetes.rbac.v1beta1.Role

fun declare() = Role("reader") // want "update"
