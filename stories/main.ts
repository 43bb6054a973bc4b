import '../components/index.js';
import './app/story-book.js';
