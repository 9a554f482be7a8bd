export const SIZES = Object.freeze({ small: "cx11" }); // want "update"
export enum Size {
    Large = "cx51", // want "update"
}
export default "cx41"; // want "update"
