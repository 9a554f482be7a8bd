class Sizes {
    static final String SMALL = "cx11"; // want "update"
    static final String LABEL = "cx21";
}
