export const versions = {
    kubernetes: "1.30", // want "error: EKS version 1.30"
    chart: "1.27",
};
