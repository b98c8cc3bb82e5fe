"""Text in, BeNEDect datasets out. Private: the public interface is `benedect`."""
