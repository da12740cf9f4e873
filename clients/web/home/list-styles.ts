import { adoptStyles } from "../browser/styles.ts";
import styles from "./game-list.css";

// For each screen that lists games or tournaments in rows.
adoptStyles(styles);
