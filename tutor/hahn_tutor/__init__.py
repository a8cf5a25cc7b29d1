"""A tutor that teaches Hahn. Its public interface is the `hahn-tutor` command."""
